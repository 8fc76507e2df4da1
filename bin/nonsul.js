#!/usr/bin/env node
import '../dist/cli/nonsul.js';
