select
    compared.period_number,
    scopes.scope
from {{ ref('int_groups') }} as compared
inner join {{ ref('int_scopes') }} as scopes on compared.source = scopes.source
group by compared.period_number, scopes.scope
having sum(compared.current_units) >= 3 and sum(compared.units - compared.current_units) >= 3
