; Installs for one user, so it needs no administrator. Defined by the caller: VERSION, FOLDER, ICON and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Terraputt"
!define CLASSES "Software\Classes"

Name "Terraputt"
BrandingText "Terraputt ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Terraputt"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Terraputt"
VIAddVersionKey FileDescription "Terraputt installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Terraputt authors"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\terraputt.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

Section
    ; An upgrade must not keep a hole that the new version has dropped.
    RMDir /r "$INSTDIR\share\terraputt"
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Terraputt.lnk" "$INSTDIR\terraputt.exe"

    WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "Terraputt"
    WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "$INSTDIR\terraputt.exe"
    WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1

    ; Other games use this ending too. Ours is offered under "Open with", and is the default only if there is none.
    WriteRegStr HKCU "${CLASSES}\Terraputt.Replay" "" "Terraputt replay"
    WriteRegStr HKCU "${CLASSES}\Terraputt.Replay\DefaultIcon" "" "$INSTDIR\terraputt.exe"
    WriteRegStr HKCU "${CLASSES}\Terraputt.Replay\shell\open\command" "" '"$INSTDIR\terraputt.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.replay\OpenWithProgids" Terraputt.Replay ""
    ReadRegStr $0 HKCR ".replay" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.replay" "" Terraputt.Replay
    ${EndIf}
SectionEnd

; Removes only what was installed. The player's files are in another folder, and stay.
Section Uninstall
    RMDir /r "$INSTDIR\share\terraputt"
    RMDir "$INSTDIR\share"
    Delete "$INSTDIR\terraputt.exe"
    Delete "$INSTDIR\terraputt.com"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\README.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Terraputt.lnk"
    DeleteRegKey HKCU "${REGISTRY_KEY}"
    DeleteRegKey HKCU "${CLASSES}\Terraputt.Replay"
    DeleteRegValue HKCU "${CLASSES}\.replay\OpenWithProgids" Terraputt.Replay
    ReadRegStr $0 HKCU "${CLASSES}\.replay" ""
    ${If} $0 == Terraputt.Replay
        DeleteRegValue HKCU "${CLASSES}\.replay" ""
    ${EndIf}
SectionEnd
