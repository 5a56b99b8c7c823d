"""Reading card text: words, then a Lark grammar, then meanings."""
