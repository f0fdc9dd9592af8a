from euchre_tutor.cli import main

main()
