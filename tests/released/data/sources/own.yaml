own:
  title: Our own measurements
  publisher: This site
