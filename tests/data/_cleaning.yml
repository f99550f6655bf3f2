data_tests:
  - name: custom_cleaning_seeds_are_understood
    description: >
      In seeds/custom, each `field` of exclusions.csv must be sender, domain, mailbox or subject,
      and each `rule_name` of custom_rules.csv must be one that docs/cleaning.md lists.
