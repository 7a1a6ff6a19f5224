# Imports the day's rental prices, commits them and publishes the site. It deploys by itself,
# because a push made with GITHUB_TOKEN starts no other workflow.
# GitHub turns schedules off in forks, and after 60 days without activity in the repository.
name: Refresh prices

on:
  schedule:
    - cron: "37 6 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip, which may have moved while this run waited for another.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt -e .
      - run: gpuvs import prices
      - run: gpuvs check
      - run: gpuvs diff HEAD --markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Commit the prices
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add data
          if ! git diff --cached --quiet; then
            git commit --message "Refresh rental prices"
            git pull --rebase
            git push
          fi
      - id: pages
        uses: actions/configure-pages@v6
      - run: gpuvs build --site-url "$SITE_URL/"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          EDIT_URI: ${{ github.server_url }}/${{ github.repository }}/edit/${{ github.ref_name }}/content/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
