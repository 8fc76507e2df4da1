@echo off
chcp 65001 >nul
echo 원장 계정 admin의 비밀번호를 새로 만듭니다. 그만두려면 이 창을 닫으세요.
pause
"%~dp0..\app\node.exe" "%~dp0..\app\bin\nonsul.js" reset-password admin --data-dir "%LOCALAPPDATA%\nonsul\data"
pause
