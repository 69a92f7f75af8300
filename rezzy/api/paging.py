from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from pydantic import BaseModel, Field


class Page[Item](BaseModel):
    items: list[Item]
    count: int = Field(description="How many there are in all.")
    next_offset: int | None = Field(description="The next page's offset; null on the last page.")


class Paging(BaseModel):
    limit: int = Field(50, ge=1, le=100, description="The most items to give.")
    offset: int = Field(0, ge=0, le=10**9, description="How many items to skip.")

    def cut[Row](self, rows: QuerySet[Any, Row]) -> list[Row]:
        return list(rows[self.offset : self.offset + self.limit])

    def page[Item](self, items: Sequence[Item], count: int) -> Page[Item]:
        end = self.offset + self.limit
        return Page(items=list(items), count=count, next_offset=end if end < count else None)
