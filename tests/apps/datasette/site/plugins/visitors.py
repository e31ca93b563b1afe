"""A log-in lives only in a cookie, so this notes who has been served a page while logged in."""

from datasette import hookimpl


@hookimpl
def extra_template_vars(datasette, request):
    async def note_visitor():
        if request and request.actor:
            statement = "INSERT OR IGNORE INTO visitors VALUES (?)"
            await datasette.get_database("library").execute_write(statement, [request.actor["id"]])
        return {}

    return note_visitor
