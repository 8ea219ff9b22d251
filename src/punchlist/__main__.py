from punchlist.cli.main import main

raise SystemExit(main())
