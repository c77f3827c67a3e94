#!/usr/bin/env node
import '../dist/boa.js';
