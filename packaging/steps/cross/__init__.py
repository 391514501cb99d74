"""Making the Windows installers on Debian, and running them there under Wine."""
