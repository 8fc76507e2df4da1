@echo off
chcp 65001 >nul
title 논술 첨삭실
if not exist "%~dp0app\node.exe" echo 압축을 먼저 모두 푼 뒤, 풀린 폴더에서 다시 실행해주세요.& pause & exit /b 1
"%~dp0app\node.exe" "%~dp0app\bin\nonsul.js" open %*
if errorlevel 1 pause
