harbour-inventory:
  title: Cluster inventory
  publisher: Harbour Lab
harbour-tests:
  title: Acceptance tests
  publisher: Harbour Lab
