from mitopipe.cli import main

main()
