"""How a quiz is declared (``questions``), found (``catalogue``) and shown (``markup``)."""
