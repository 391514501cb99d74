; Installs for one user, without administrator rights. packaging/build.py gives Version, Frozen
; and Icon. Uninstalling leaves the user's settings, models and library.

[Setup]
AppId=org.tosguard.ToSGuard
AppName=ToSGuard
AppVersion={#Version}
AppPublisher=The ToSGuard authors
PrivilegesRequired=lowest
DefaultDirName={autopf}\ToSGuard
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\tosguard-window.exe
WizardStyle=modern
SolidCompression=yes

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"
Name: "fr"; MessagesFile: "compiler:Languages\French.isl"
Name: "it"; MessagesFile: "compiler:Languages\Italian.isl"
Name: "pl"; MessagesFile: "compiler:Languages\Polish.isl"

[InstallDelete]
; An earlier version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Frozen}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\ToSGuard"; Filename: "{app}\tosguard-window.exe"

[Registry]
; Under "Open with"; no file's usual program changes.
Root: HKCU; Subkey: "Software\Classes\ToSGuard.Contract"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\ToSGuard.Contract\Application"; ValueType: string; ValueName: "ApplicationName"; ValueData: "ToSGuard"
Root: HKCU; Subkey: "Software\Classes\ToSGuard.Contract\shell\open\command"; ValueType: string; ValueData: """{app}\tosguard-window.exe"" ""%1"""
Root: HKCU; Subkey: "Software\Classes\.pdf\OpenWithProgids"; ValueType: string; ValueName: "ToSGuard.Contract"; Flags: uninsdeletevalue
Root: HKCU; Subkey: "Software\Classes\.docx\OpenWithProgids"; ValueType: string; ValueName: "ToSGuard.Contract"; Flags: uninsdeletevalue
Root: HKCU; Subkey: "Software\Classes\.odt\OpenWithProgids"; ValueType: string; ValueName: "ToSGuard.Contract"; Flags: uninsdeletevalue
Root: HKCU; Subkey: "Software\Classes\.rtf\OpenWithProgids"; ValueType: string; ValueName: "ToSGuard.Contract"; Flags: uninsdeletevalue
Root: HKCU; Subkey: "Software\Classes\.html\OpenWithProgids"; ValueType: string; ValueName: "ToSGuard.Contract"; Flags: uninsdeletevalue
Root: HKCU; Subkey: "Software\Classes\.txt\OpenWithProgids"; ValueType: string; ValueName: "ToSGuard.Contract"; Flags: uninsdeletevalue

[Run]
Filename: "{app}\tosguard-window.exe"; Description: "{cm:LaunchProgram,ToSGuard}"; Flags: nowait postinstall skipifsilent
