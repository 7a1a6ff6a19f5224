# Imports the day's prices, commits them, and starts the Pages workflow. A push made with
# GITHUB_TOKEN starts no workflow, and a deployment from this run would be named after the
# commit before the refresh.
# GitHub turns schedules off in forks, and after 60 days without activity in the repository.
name: Refresh prices

on:
  schedule:
    # The main feed has been updated by 10:30 UTC.
    - cron: "7 12 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: refresh

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      actions: write
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip, which may have moved while this run waited for another.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      - id: feeds
        run: gpuvs import prices --all
        continue-on-error: true
      - run: gpuvs check
      - run: gpuvs diff HEAD --markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Commit and publish the prices
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add data
          # What was held back today is believed if it lasts, so the next run must know of it.
          mkdir -p .gpuvs/held
          git add --force .gpuvs/held
          if ! git diff --cached --quiet; then
            git commit --message "Refresh prices"
            git pull --rebase
            git push
            gh workflow run pages.yml --ref "$GITHUB_REF_NAME"
          fi
      - name: Report a feed that failed
        if: steps.feeds.outcome == 'failure'
        run: exit 1
