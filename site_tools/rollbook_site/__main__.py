from rollbook_site.cli import main

main()
