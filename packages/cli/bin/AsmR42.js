#!/usr/bin/env node
import '../dist/asmr42.js';
