"""Teaching: what each decision cost, the count, and hands to practise on."""
