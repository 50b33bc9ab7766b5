from lvcgraph.cli.process import start

start()
