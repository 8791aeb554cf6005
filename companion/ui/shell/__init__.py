"""What every screen runs in: navigation, drawing, and the guard round each tap."""

from .app import App
from .browser import EarlyClaim, Status
from .drafts import read_draft, require, require_some_of
from .error_dialogs import failure, refusal
from .plugin import Plugin
from .screen import GameScreen, Screen, StageView
from .view import View
