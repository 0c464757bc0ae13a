// known bug: mono-truncating-returns
