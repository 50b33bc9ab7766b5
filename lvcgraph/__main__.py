from lvcgraph.cli.main import main

main()
