name: topicshift_workspace
profile: topicshift

flags:
  send_anonymous_usage_stats: false

# Settings go here. docs/settings.md in topicshift lists them all.
vars:
  topicshift:
    period: quarter
    time_zone: UTC
