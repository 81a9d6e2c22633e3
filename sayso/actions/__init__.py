"""An action's life in the store: how it is proposed, decided and read."""
