"""One table on several phones: who may come in, who sits where, and what each may see and do. Served only."""

from .duplicate_claims import DuplicateClaim, recent_duplicates
from .keys import Invitation, Keys, new_key
from .lobby import Lobby, Request
from .permissions import Forbidden
from .seated import SeatedSession, WouldReveal
from .seats import Held, Visitor
from .visitors import GuestAccess, HostAccess, SharedAccess
