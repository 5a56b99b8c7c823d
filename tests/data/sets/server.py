"""One server's sets, imported with no Discord and no worker process."""

from data.sets.imports import Imports
from data.sets.library import Library

GUILD = 1


async def in_place(job, *arguments):
    return job(*arguments)


def revion(*rows, header="Name,Id,Former Names,Soul"):
    """A sheet whose rows need no stats."""
    return "\n".join([f"Cost,Drive,Endurance,Hit,{header}", *(f"1,1,1,1,{row}" for row in rows)])


class Server:
    def __init__(self, database):
        self.database = database
        self.library = Library(database, in_place)
        self.imports = Imports(self.library)
        self.now = 0

    async def preview(self, sheet, name="Core", *, game="revion", file="a.csv", draft=None):
        self.now += 1
        data = sheet if isinstance(sheet, bytes) else sheet.encode()
        return await self.imports.preview(GUILD, game, (file, data), self.now, name, draft)

    async def put(self, sheet, name="Core", **options):
        preview = await self.preview(sheet, name, **options)
        assert preview.applies, preview.sheet.errors
        return (await self.imports.apply(GUILD, preview.upload.edition))[1]

    async def shelf(self):
        """As a restart would find it."""
        return await Library(self.database, in_place).shelf(GUILD, "revion")

    async def cards(self, format_name=None, **options):
        pool = (await self.shelf()).format(format_name, **options).pool
        return {design.name: design for design in pool.designs}
