"""The bestiary: templates rolled out into stat blocks."""
