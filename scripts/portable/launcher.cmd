@echo off
chcp 65001 >nul
title 논술 첨삭실
if not exist "%~dp0app\node.exe" (
  echo 압축을 먼저 모두 푼 뒤, 풀린 폴더에서 다시 실행해주세요.
  pause
  exit /b 1
)
rem Passwords and the reader need this runtime. Many PCs have it, and its licence forbids shipping it.
if not exist "%SystemRoot%\System32\vcruntime140_1.dll" (
  echo 이 컴퓨터에는 Microsoft Visual C++ 구성 요소가 없습니다. 한 번만 설치하면 됩니다.
  echo 아무 키나 누르면 Microsoft에서 설치 파일을 내려받습니다. 설치한 뒤 논술 첨삭실을 다시 실행해주세요.
  pause
  start "" "https://aka.ms/vs/17/release/vc_redist.x64.exe"
  exit /b 1
)
"%~dp0app\node.exe" "%~dp0app\bin\nonsul.js" open %*
if errorlevel 1 pause
