"""Standing orders: a ranked list that decides a fighter's reactions and luck, in any game.

- `order`: an order as data.
- `grammar`: reads what people write into that data.
- `following`: decides an offer by the orders. The table, the simulator, the solver and the coach
  all go through its `StandingOrders`.
- `stakes`: the odds that conditions test.
- `drivers`: the drivers of simulations and playouts, extended to follow orders.
"""
