"""What every screen runs in: navigation, drawing, and the guard round each tap."""
