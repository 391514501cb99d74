; Installs for one user, without administrator rights. steps/windows.py defines VERSION, FROZEN,
; ICON, OUTPUT and perhaps QUICK. Uninstalling leaves the user's settings, models and library.

Unicode true
!ifdef QUICK
  SetCompress off
!else
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!endif

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\org.tosguard.ToSGuard"
!define CONTRACT "ToSGuard.Contract"
!define WINDOW "$INSTDIR\tosguard-window.exe"
!define OLDEST_BUILD 17763 ; Windows 10, version 1809

Name "ToSGuard"
OutFile "${OUTPUT}"
BrandingText "ToSGuard ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\ToSGuard"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses; for any other, it is the first.
!macro Language NAME RUNNING TOO_OLD
  !insertmacro MUI_LANGUAGE "${NAME}"
  LangString Running 0 "${RUNNING}"
  LangString TooOld 0 "${TOO_OLD}"
!macroend
!insertmacro Language English \
  "ToSGuard is still open. Close it and try again." \
  "ToSGuard needs 64-bit Windows 10, version 1809 or newer."
!insertmacro Language German \
  "ToSGuard ist noch geöffnet. Schließen Sie es und versuchen Sie es erneut." \
  "ToSGuard benötigt Windows 10 (64 Bit), Version 1809 oder neuer."
!insertmacro Language Spanish \
  "ToSGuard sigue abierto. Ciérrelo y vuelva a intentarlo." \
  "ToSGuard necesita Windows 10 de 64 bits, versión 1809 o posterior."
!insertmacro Language French \
  "ToSGuard est encore ouvert. Fermez-le, puis réessayez." \
  "ToSGuard nécessite Windows 10 64 bits, version 1809 ou ultérieure."
!insertmacro Language Italian \
  "ToSGuard è ancora aperto. Chiuderlo e riprovare." \
  "ToSGuard richiede Windows 10 a 64 bit, versione 1809 o successiva."
!insertmacro Language Polish \
  "ToSGuard jest nadal otwarty. Zamknij go i spróbuj ponownie." \
  "ToSGuard wymaga 64-bitowego systemu Windows 10 w wersji 1809 lub nowszej."

; A running program can't be opened for writing, and only part of its files could be deleted.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RemoveLibraries
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\tosguard.exe"
  ${If} ${FileExists} "$INSTDIR\tosguard.exe" ; or else that folder is someone else's
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

; Under "Open with"; no file's usual program changes.
!macro ForEachSuffix COMMAND VALUE
  ${COMMAND} HKCU "Software\Classes\.pdf\OpenWithProgids" "${CONTRACT}" ${VALUE}
  ${COMMAND} HKCU "Software\Classes\.docx\OpenWithProgids" "${CONTRACT}" ${VALUE}
  ${COMMAND} HKCU "Software\Classes\.odt\OpenWithProgids" "${CONTRACT}" ${VALUE}
  ${COMMAND} HKCU "Software\Classes\.rtf\OpenWithProgids" "${CONTRACT}" ${VALUE}
  ${COMMAND} HKCU "Software\Classes\.html\OpenWithProgids" "${CONTRACT}" ${VALUE}
  ${COMMAND} HKCU "Software\Classes\.txt\OpenWithProgids" "${CONTRACT}" ${VALUE}
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section Program
  !insertmacro RemoveLibraries ; an earlier version's must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\ToSGuard.lnk" "${WINDOW}"

  WriteRegStr HKCU "Software\Classes\${CONTRACT}\Application" "ApplicationName" "ToSGuard"
  WriteRegStr HKCU "Software\Classes\${CONTRACT}\shell\open\command" "" '"${WINDOW}" "%1"'
  !insertmacro ForEachSuffix WriteRegStr '""'

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "ToSGuard"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "The ToSGuard authors"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

; By name, because the user may have chosen a folder that holds other files.
Section Uninstall
  !insertmacro RemoveLibraries
  Delete "${WINDOW}"
  Delete "$INSTDIR\tosguard.exe"
  Delete "$INSTDIR\LICENCE.txt"
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\ToSGuard.lnk"
  DeleteRegKey HKCU "Software\Classes\${CONTRACT}"
  !insertmacro ForEachSuffix DeleteRegValue ""
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
