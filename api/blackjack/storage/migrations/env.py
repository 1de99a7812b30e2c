"""Alembic's entry point. `migrate` passes it a connection that already holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
