@echo off
start "" "%LOCALAPPDATA%\nonsul\data"
