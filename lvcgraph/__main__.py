from lvcgraph.cli.main import start

start()
