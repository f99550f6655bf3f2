packages:
  # topicshift keeps this folder equal to its installed version.
  - local: .topicshift/package
