with digits as (
    select listed.digit
    from (values (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)) as listed (digit)
)

select ones.digit + 10 * tens.digit + 100 * hundreds.digit + 1000 * thousands.digit as n
from digits as ones
cross join digits as tens
cross join digits as hundreds
cross join digits as thousands
