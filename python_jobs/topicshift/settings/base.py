"""What every group of settings has in common."""

from pydantic import BaseModel, ConfigDict


class Group(BaseModel):
    """Settings that SQL reads take their defaults from dbt_project.yml, the others from here."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)
