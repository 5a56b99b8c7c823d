"""The ways in which a call to Discord fails."""

import aiohttp
import discord

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)

CHANNEL_GONE = 10003
MALFORMED = 50035  # our own bug
ARCHIVED = 50083
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006
NO_PERMISSION = (50001, 50013)
# The interaction came too late or has run out, or its message was dismissed.
LAPSED = (10008, 10015, 10062, 50027)
# The message is gone, too old to edit, or in an archived thread, which a new message reopens.
POST_ANEW = (10008, 30046, ARCHIVED)
