; Installs Triptych for one user. build.py defines VERSION, FOLDER and INSTALLER.

; Wine may lack 32 bits, and NSIS's own build for Windows lacks 64.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Triptych"
!define AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"

Name "Triptych"
OutFile "${INSTALLER}"
BrandingText "Triptych ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Triptych"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include "${__FILEDIR__}/running.nsh"

!define MUI_ICON "triptych.ico"
!define MUI_UNICON "triptych.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Triptych ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(WhereToFind)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\triptych.exe"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS takes the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!define CURTAIN_EN "Triptych Curtain"
!define CURTAIN_PL "Kurtyna Triptych"
!macro Text name english polish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_POLISH} "${polish}"
!macroend
!insertmacro Text Curtain "${CURTAIN_EN}" "${CURTAIN_PL}"
!insertmacro Text Welcome \
  "A sliding puzzle, a curtain for lessons and reading, and a game of stones.$\n$\nIt is installed for you alone, and needs no administrator. If you have Triptych already, your games and settings stay." \
  "Układanka, kurtyna do lekcji i czytania oraz gra w kamyki.$\n$\nProgram instaluje się tylko dla Ciebie i nie potrzebuje administratora. Jeśli masz już Triptych, Twoje gry i ustawienia zostaną."
!insertmacro Text Ready "Triptych is ready" "Triptych jest gotowy"
!insertmacro Text WhereToFind \
  "The Start menu now has Triptych, and ${CURTAIN_EN} for the curtain alone." \
  "W menu Start jest teraz Triptych, a także ${CURTAIN_PL}, czyli sama kurtyna."
!insertmacro Text GamesStay \
  "This removes Triptych. Your games and settings stay." \
  "Triptych zostanie usunięty. Twoje gry i ustawienia zostaną."
!insertmacro Text MayClose \
  "Triptych is open. Close it and go on? Your games are saved." \
  "Triptych jest otwarty. Zamknąć go i kontynuować? Twoje gry są zapisane."
!insertmacro Text StillOpen \
  "Triptych is still open. Close it yourself, then try again." \
  "Triptych jest nadal otwarty. Zamknij go i spróbuj ponownie."
!insertmacro Text TooOld \
  "Triptych needs Windows 10 or later." \
  "Triptych wymaga systemu Windows 10 lub nowszego."

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Triptych"
VIAddVersionKey FileDescription "Triptych installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!insertmacro DefineCloseRunningCopy ""
!insertmacro DefineCloseRunningCopy "un."

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  Call CloseRunningCopy
  ; Only the old version knows all of its files.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Triptych.lnk" "$INSTDIR\triptych.exe"
  CreateShortcut "$SMPROGRAMS\$(Curtain).lnk" "$INSTDIR\triptych.exe" "curtain"

  WriteRegStr HKCU "${LISTING}" DisplayName "Triptych"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\triptych.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  Call un.CloseRunningCopy
  !include "removals.nsh"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/UPGRADE" $0
  ; An upgrade keeps the shortcuts, and with them whatever the user has pinned.
  ${If} ${Errors}
    Delete "$SMPROGRAMS\Triptych.lnk"
    Delete "$SMPROGRAMS\${CURTAIN_EN}.lnk"
    Delete "$SMPROGRAMS\${CURTAIN_PL}.lnk"
    DeleteRegKey HKCU "${LISTING}"
    ; "Start when I log in" goes too, unless it starts some other copy.
    StrCpy $0 '"$INSTDIR\triptych.exe"'
    StrLen $1 $0
    ReadRegStr $2 HKCU "${AT_LOGIN}" "Triptych"
    StrCpy $2 $2 $1
    ${If} $2 == $0
      DeleteRegValue HKCU "${AT_LOGIN}" "Triptych"
    ${EndIf}
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
  ${EndIf}
SectionEnd
