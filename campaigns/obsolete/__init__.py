"""Released names that have no successor. Only `campaigns.moved` leads here: use none of them."""
