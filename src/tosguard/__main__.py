from tosguard.cli.main import main

raise SystemExit(main())
