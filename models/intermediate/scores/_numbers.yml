models:
  - name: int_numbers
    description: One row per whole number from 0 to 9,999.
    columns:
      - {name: n, data_tests: [unique]}
