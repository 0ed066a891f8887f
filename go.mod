module tabiya

go 1.26.8
