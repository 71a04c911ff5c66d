"""The pictures of PARKS. Most are stacked from `rows`. Names come raw."""
