harbour-cluster:
  name: Harbour cluster
