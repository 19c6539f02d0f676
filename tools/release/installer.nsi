; Makes Copas-setup.exe. build_windows.py compiles this in the folder that freeze.py fills.
; It asks nothing: it installs for this user, and starts the game.

RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib

Name "Copas"
Icon "copas.ico"
UninstallIcon "copas.ico"
InstallDir "$LOCALAPPDATA\Programs\Copas"
BrandingText " "
AutoCloseWindow true
ShowInstDetails nevershow
ShowUninstDetails nevershow

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

; This defines VERSION, and each language with its texts. Windows's own language chooses among them.
!include /CHARSET=UTF8 "generated.nsh"
UninstallText "$(keeps)"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Copas"
VIAddVersionKey /LANG=0 FileDescription "Copas"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!ifdef SIGN
  !uninstfinalize `${SIGN} "%1"` = 0
!endif

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Copas"

; Removes only what the installer put there. Games and settings are in another folder, and stay.
!macro RemoveProgram
  retry:
    ClearErrors
    Delete "$INSTDIR\Copas.exe"
    IfErrors 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY retry
    SetErrorLevel 2
    Quit
  removed:
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Manual *.html"
    Delete "$INSTDIR\Notices.txt"
    Delete "$SMPROGRAMS\Copas\*.lnk"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "Copas\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  CreateDirectory "$SMPROGRAMS\Copas"
  CreateShortcut "$SMPROGRAMS\Copas\Copas.lnk" "$INSTDIR\Copas.exe"
  CreateShortcut "$SMPROGRAMS\Copas\$(manual).lnk" "$INSTDIR\Manual $(tag).html"

  WriteRegStr HKCU "${LISTING}" DisplayName "Copas"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Copas.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Function .onInstSuccess
  IfSilent +2
    Exec '"$INSTDIR\Copas.exe"'
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  RMDir "$SMPROGRAMS\Copas"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
