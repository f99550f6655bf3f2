seeds:
  - name: exclusions
    description: >
      One row per sender, domain, mailbox or subject whose text must stay out. Letter case does
      not count, and `*` stands for any characters.
    config:
      schema: work
      fast: false
      column_types: {field: nvarchar(40), pattern: nvarchar(400)}
      post_hook: "{{ topicshift.finish_table() }}"

  - name: custom_rules
    description: One row per pattern that this workspace adds to a cleaning rule.
    config:
      schema: work
      fast: false
      column_types: {rule_name: nvarchar(40), pattern: nvarchar(400)}
      post_hook: "{{ topicshift.finish_table() }}"
