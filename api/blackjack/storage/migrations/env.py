"""Alembic's entry point. `migrate` hands it a connection that already holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
