"""Android and iOS builds."""
