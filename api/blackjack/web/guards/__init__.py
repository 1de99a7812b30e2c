"""What keeps one caller from hurting the others."""
